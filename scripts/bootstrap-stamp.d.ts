export const root: string;
export const stampPath: string;
export function sourceStamp(): string;
export function isBuilt(): boolean;
