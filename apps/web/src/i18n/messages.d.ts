/** Made by plugins/messages.ts. */
declare module 'virtual:messages/*' {
  const files: object[];
  export default files;
}
