declare module '*.yaml?checked' {
  const document: import('@slotscope/sim-core').ScenarioDocument;
  export default document;
}
