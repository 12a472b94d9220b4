/** How far the game has come, and what it last said. */
export class Play {
  static frames: i32 = 0;
  static ms: i32 = 0;
  static status: string = '';
}
