/** What can be wrong with a lesson's files. */
export const LESSONS = {
  lessonParts: (missing: string) =>
    `缺少 ${missing}。一节课由 scenario、lesson，以及 en 或 zh 组成：可以是同一个文件里的几个顶层字段，也可以是一起选中的几个同名文件。`,
  lessonVersion: (version: string, readable: string) =>
    `这是版本 ${version} 的课程，当前的 Slotscope 只能读取版本 ${readable}。请升级 Slotscope。`,
  lessonId: (id: string) => `${id} 不能用作 id，只能包含小写字母、数字和连字符。`,
  lessonValue: (keys: string) => `每个取值都要有 ${keys} 字段。`,
  lessonTwice: (name: string) => `${name} 重复了。`,
  lessonLastPredicts: '最后一步不能提问：后面还要有一步来揭晓答案。',
  lessonNoWords: (what: string) => `缺少 ${what} 的文案。`,
  lessonUnfilled: (placeholder: string) => `这里不会填入 ${placeholder}：只有 text、ask 和 why 能使用取值。`,
  lessonNeverComes: (step: string, event: string, after: string) =>
    `步骤 ${step} 在等待 ${event}，但 ${after} 之后再没有匹配的事件。`,
  lessonPastEnd: (step: string) => `步骤 ${step} 的暂停点已经超出了运行的终点。`,
  lessonUnmeasured: (placeholder: string, step: string) => `到步骤 ${step} 暂停时，${placeholder} 还取不到值。`,
  lessonClaim: (claim: string, seed: string, verdict: string) => `种子为 ${seed} 时，预期 ${claim} 不成立：${verdict}`,
  lessonFile: '文件',
  lessonOption: '选项',
  lessonFigure: '特写图',
  lessonValueName: '取值',
  lessonClaimName: '预期',
};
