/** The words of the topics on counting, money, time, measures and word problems. The rules in `maths.ts` hold here too. */
export const mathsEverydayEn = {} as const;
