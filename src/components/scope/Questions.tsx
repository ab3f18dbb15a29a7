import type { ReactElement } from 'react';
import { answerKey, type Answers, type Topic } from '../../contact/scope';
import * as styles from './Questions.module.css';
import { ticking, type SetAnswer } from './use-answers';

interface Props {
  topic: Topic;
  answers: Answers;
  setAnswer: SetAnswer;
}

export function Questions({ topic, answers, setAnswer }: Props): ReactElement {
  return (
    <div role="group" aria-label={topic.title} className={styles.questions}>
      {topic.scopeQuestions.map((each) => {
        const { question, example, choices, several } = each;
        const key = answerKey(topic, each);
        const given = answers[key] ?? [];
        return choices.length === 0 ? (
          <label key={key}>
            <span className={styles.question}>{question}</span>
            <input
              className="field needs-script"
              autoComplete="off"
              placeholder={example ? `e.g. ${example}` : undefined}
              value={given[0] ?? ''}
              onChange={({ target: { value } }) => setAnswer(key, () => [value])}
            />
          </label>
        ) : (
          <fieldset key={key}>
            <legend className={styles.question}>{question}</legend>
            <div className={styles.choices}>
              {choices.map((choice) => (
                <label key={choice}>
                  <input
                    type={several ? 'checkbox' : 'radio'}
                    name={key}
                    autoComplete="off"
                    className="needs-script"
                    checked={given.includes(choice)}
                    onChange={({ target: { checked } }) =>
                      setAnswer(key, several ? ticking(choice, checked) : () => [choice])
                    }
                    // A second click takes the answer back, which a radio button alone would not allow.
                    onClick={() => !several && given.includes(choice) && setAnswer(key, () => [])}
                  />
                  {choice}
                </label>
              ))}
            </div>
          </fieldset>
        );
      })}
    </div>
  );
}
