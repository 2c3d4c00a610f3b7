declare module "@devicefarmer/adbkit-apkreader" {
  const ApkReader: { open(path: string): Promise<{ readManifest(): Promise<unknown> }> };
  export default ApkReader;
}
