export const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 }, locale: 'en' },
  phone: { viewport: { width: 390, height: 844 }, locale: 'en' },
  projector: { viewport: { width: 1280, height: 720 }, locale: 'zh-CN', colorScheme: 'dark' },
} as const;
