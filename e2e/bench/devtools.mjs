/**
 * Opens the DevTools protocol to each Worker of a browser, which Playwright does only for pages.
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<((method: string, params?: object) => Promise<any>)[]>}
 */
export async function workerSessions(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const answers = new Map();
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    answers.get(id)?.(result);
  });
  return Promise.all(
    targetInfos
      .filter(({ type }) => type === 'worker')
      .map(async ({ targetId }) => {
        const { sessionId } = await session.send('Target.attachToTarget', { targetId });
        return (method, params) =>
          new Promise((resolve, reject) => {
            const id = answers.size + 1;
            answers.set(id, resolve);
            const message = JSON.stringify({ id, method, params });
            session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
          });
      }),
  );
}
