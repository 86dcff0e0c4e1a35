import { catalogue, count, digits } from './language';

export const transformWords = catalogue(
  {
    leavesBehind: (action: string, solutions: number) =>
      `${action} (leaves ${count(solutions, 'solution')} in a private notation unchanged)`,
  },
  {
    leavesBehind: (action, solutions) =>
      `${action}（${digits(solutions)} 个用自定义记法写的解法保持不变）`,
  },
);
