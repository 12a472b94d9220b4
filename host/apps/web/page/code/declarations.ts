// What a module offers, read from the declarations that `snake new` leaves for editors.
export interface Entry {
  name: string;
  kind: 'function' | 'variable' | 'class' | 'enum' | 'type' | 'method' | 'property';
  /** What follows its name, such as `(count: number): i32`. */
  signature: string;
  help: string;
  isStatic: boolean;
  members: Entry[];
}

const COMMENT = /(?:\/\*\*((?:(?!\*\/)[^])*)\*\/\s*)?/.source;
const TOP = new RegExp(
  `${COMMENT}^export (?:declare )?(?:abstract )?(const|function|class|enum|type) (\\w+)(?: \\{$([^]*?)^\\}|(.*);)`,
  'gm',
);
const MEMBER = new RegExp(`${COMMENT}(static )?(get |set )?(\\w+)(.*?)[;,]?$`, 'gm');

function tidy(comment = ''): string {
  return comment
    .replace(/\s*\n\s*\*?/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

function plain(signature: string): string {
  return signature.replaceAll('Rounded', 'number').replace(/^ = \d+$/, '');
}

function membersIn(body: string, isEnum: boolean): Entry[] {
  return [...body.matchAll(MEMBER)]
    .filter(([, , , accessor]) => accessor !== 'set ')
    .map(([, help, isStatic, accessor, name, rest]) => ({
      name,
      kind: !accessor && rest.startsWith('(') ? 'method' : 'property',
      signature: plain(accessor ? rest.slice('()'.length) : rest),
      help: tidy(help),
      isStatic: isEnum || !!isStatic,
      members: [],
    }));
}

export function readDeclarations(text: string): Entry[] {
  return [...text.matchAll(TOP)].map(([, help, keyword, name, body = '', rest = '']) => ({
    name,
    kind: keyword === 'const' ? 'variable' : (keyword as Entry['kind']),
    signature: plain(rest),
    help: tidy(help),
    isStatic: true,
    members: membersIn(body, keyword === 'enum'),
  }));
}
