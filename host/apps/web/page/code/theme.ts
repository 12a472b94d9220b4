// The editor's colours.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const RAISED = '#1d2734';

export const THEME = [
  EditorView.theme(
    {
      '&': { height: '100%', backgroundColor: '#0b1017', fontSize: 'var(--code-size)' },
      '&.cm-focused': { outline: 'none' },
      '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
      '.cm-content': { caretColor: 'var(--focus)' },
      '.cm-gutters': { backgroundColor: '#0b1017', color: '#74869b', border: 'none' },
      '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: '#ffffff0b' },
      '.cm-tooltip, .cm-panels': { backgroundColor: RAISED, color: 'var(--text)' },
      '.cm-tooltip': { border: '1px solid #39485b', borderRadius: '6px' },
      '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: '#12604a' },
      '.cm-completionDetail': { color: '#b5c2d0', fontStyle: 'normal', marginLeft: '0' },
      '.cm-lintRange-error': { backgroundColor: '#ff4a3040' },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: '#8a9db3' },
      { tag: tags.keyword, color: '#d3a4ff' },
      { tag: tags.string, color: '#6fe6b9' },
      { tag: [tags.number, tags.bool, tags.null], color: '#ffc46b' },
      { tag: [tags.typeName, tags.className], color: '#ff9fae' },
      { tag: tags.propertyName, color: '#b9d9ff' },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
        color: '#6fc1ff',
      },
    ]),
  ),
];
