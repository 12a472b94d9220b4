// Gives a list of answers in turn, and keeps the whole conversation.
import type { Asker, Blank, Question } from '../../../host/hardware/setup/asker.js';

export class ScriptedAsker implements Asker {
  readonly said: string[] = [];
  readonly questions: Question<unknown>[] = [];
  readonly answers: string[];
  onTold?: (text: string) => void;

  /** Each is the start of a label, or what is typed. An empty one is the first or the usual. */
  constructor(...answers: string[]) {
    this.answers = answers;
  }

  async choose<T>(question: Question<T>) {
    this.questions.push(question);
    const answer = this.next(question.text);
    const choice = question.choices.find(({ label }) => label.startsWith(answer));
    if (!choice) throw new Error(`"${question.text}" has no answer "${answer}".`);
    this.said.push(`${question.text} > ${choice.label}`);
    return choice.value;
  }

  async fillIn(blank: Blank): Promise<string> {
    const answer = this.next(blank.text) || blank.usual;
    const refusal = blank.objection?.(answer);
    this.said.push(refusal ?? `${blank.text} > ${answer}`);
    return refusal === undefined ? answer : this.fillIn(blank);
  }

  tell(text: string) {
    this.said.push(text);
    this.onTold?.(text);
  }

  private next(text: string) {
    const answer = this.answers.shift();
    if (answer === undefined) throw new Error(`No answer is left for "${text}".`);
    return answer;
  }
}
