/** Made by plugins/course-outline.ts. */
declare module 'virtual:course-outline/*' {
  const outline: object;
  export default outline;
}

/** Parsed by plugins/messages.ts. */
declare module '*.yaml' {
  const data: object;
  export default data;
}
