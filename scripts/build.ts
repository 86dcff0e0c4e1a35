import { build, type BuildOptions } from 'esbuild';

const shared: BuildOptions = { bundle: true, minify: true, sourcemap: true, outdir: 'dist' };

/** Writes one bundle an entry point into `dist/`. */
export async function main(): Promise<void> {
  await Promise.all([
    build({
      ...shared,
      entryPoints: { extension: 'client/src/extension.ts', server: 'server/src/main.ts' },
      platform: 'node',
      target: 'node20',
      external: ['vscode'],
    }),
    build({
      ...shared,
      entryPoints: { webview: 'webview/src/main.tsx' },
      target: 'es2023',
      loader: { '.ttf': 'file' },
    }),
  ]);
}
