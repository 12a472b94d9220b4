import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['host/**/*.{ts,tsx}', 'assembly/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // The compiler calls this file's functions with arguments that they have no use for.
  {
    files: ['assembly/console/runtime.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  // The type checker covers this file's globals.
  { files: ['host/build/launch.js'], rules: { 'no-undef': 'off' } },
);
