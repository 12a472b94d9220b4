// A terminal sends characters and not positions. This names each key as a QWERTY keyboard would.
import type { Key } from './keys.js';

/** The keys that steer, and then the others that mean something. */
const POSITIONS = 'wasdzxbpynrth';

/** What the keys at `POSITIONS` type. A space is a key that is left as it is. */
type Row = string;

/** No character has two places among these, so they all hold at once. */
const SCRIPTS: Record<string, Row> = {
  russian: 'цфывячизнткер',
  ukrainian: '  і',
  serbian: 'њасд џ',
  greek: 'ςασδζχβπυνρτη',
  hebrew: "'שדגזסנפטמראי",
  hebrewWithGeresh: '׳',
  arabic: 'صشسيئء حغىقفا',
  persian: '   یظطذ  د',
  korean: 'ㅈㅁㄴㅇㅋㅌㅠㅔㅛㅜㄱㅅㅗ',
  thai: 'ไฟหกผป\u0e34ย\u0e31\u0e37พะ\u0e49',
  georgian: 'წასდზხბპყნრტჰ',
  hindi: '\u0948\u094b\u0947\u094d\u0946\u0902वजबल\u0940\u0942प',
  kana: 'てちとしつさこせんみすかく',
};

/** These give other meanings to the same characters, so it must be known which one is in use. */
const LAYOUTS = {
  qwerty: '',
  qwertz: '',
  azerty: 'zq',
  dvorak: ',aoe;',
  colemak: 'wars      p',
  bepo: 'éauià',
  bulgarian: 'уьяаюйфзщхишг',
  'bulgarian-phonetic': 'васдзьбпънртх',
} satisfies Record<string, Row>;

export type LayoutName = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

/** Someone who steers with these has no use for AZERTY's Z. */
const NOT_AZERTY = ['w', 'a', 'up', 'down', 'left', 'right'];

function placesIn(row: Row): [Key, Key][] {
  return [...row].flatMap((typed, at) => (typed === ' ' ? [] : [[typed, POSITIONS[at]]]));
}

export class KeyboardLayout {
  private readonly places: Map<Key, Key>;
  private seemsAzerty = false;

  constructor(name: LayoutName = 'qwerty') {
    this.places = new Map([...Object.values(SCRIPTS), LAYOUTS[name]].flatMap(placesIn));
  }

  /** Q means nothing else, so it always steers as on AZERTY, and it makes Z do so too. */
  keyFor(typed: Key): Key {
    const key = typed.toLowerCase();
    if (key === 'q') {
      this.seemsAzerty = true;
      return 'a';
    }
    if (NOT_AZERTY.includes(key)) this.seemsAzerty = false;
    return key === 'z' && this.seemsAzerty ? 'w' : (this.places.get(key) ?? key);
  }
}
