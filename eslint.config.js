import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['host/**/*.ts', 'assembly/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // The type checker covers this file's globals.
  { files: ['host/build/launch.js'], rules: { 'no-undef': 'off' } },
);
