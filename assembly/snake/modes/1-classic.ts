import { registerMode } from '../rules/mode';

registerMode({
  name: 'classic',
  about: 'The faster you go, the more food is worth',
  width: 27,
  height: 25,
  stepMs: 200,
  foodValue: 10,
  hasLadder: true,
  hasIntroduction: true,
});
