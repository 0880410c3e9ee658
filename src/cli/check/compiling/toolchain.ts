import { ok, refuse, type Result } from '../../../engine/result';
import { findCompiler } from './find-compiler';
import { findSandbox } from '../running/find-sandbox';
import type { Confinement, Job } from '../running/run';

/** What this computer builds and runs the programs with. */
export interface Toolchain {
  confinement: Confinement | null;
  /** Null when there is nothing to compile. */
  compiler: Job | null;
}

interface Needs {
  needsCompiler: boolean;
  isConfined: boolean;
}

const noSandbox = (cause: string): string =>
  `Warning: there is no sandbox, because ${cause}. The programs can reach your files and the network. ` +
  'Check any that you do not trust in a virtual machine.';

/** The strongest confinement that works here. If it has no sandbox, `warn` hears so before any student's code runs. */
export async function findToolchain(
  { needsCompiler, isConfined }: Needs,
  warn: (text: string) => void,
): Promise<Result<Toolchain>> {
  const toolchainWith = async (confinement: Confinement | null): Promise<Result<Toolchain>> => {
    const compiler = needsCompiler ? await findCompiler(confinement) : ok(null);
    return compiler.ok ? ok({ confinement, compiler: compiler.value }) : compiler;
  };
  if (!isConfined) return toolchainWith(null);

  const sandbox = await findSandbox();
  const sandboxed = sandbox.ok ? await toolchainWith({ sandbox: sandbox.value }) : sandbox;
  if (sandboxed.ok) return sandboxed;
  const toolchain = await toolchainWith({ sandbox: null });
  if (toolchain.ok) {
    warn(noSandbox(sandbox.ok ? 'the C++ compiler does not work inside it' : sandbox.reason));
    return toolchain;
  }
  return (await toolchainWith(null)).ok
    ? refuse(
        'the C++ compiler needs more of your environment than it is given. Name another in CXX, or add --unconfined.',
      )
    : toolchain;
}
