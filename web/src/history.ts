/** Unlimited undo and redo of steps of any kind. */
export class History<Step> {
  constructor(
    readonly done: Step[] = [],
    readonly undone: Step[] = [],
  ) {}

  record(step: Step) {
    this.done.push(step);
    this.undone.length = 0;
  }

  /** Forgets the last step, which another is about to replace. */
  retract(): Step | undefined {
    this.undone.length = 0;
    return this.done.pop();
  }

  /** The step to take back, if there is one. */
  undo(): Step | undefined {
    return shift(this.done, this.undone);
  }

  /** The step to take again, if there is one. */
  redo(): Step | undefined {
    return shift(this.undone, this.done);
  }
}

function shift<Step>(from: Step[], to: Step[]): Step | undefined {
  const step = from.pop();
  if (step !== undefined) to.push(step);
  return step;
}
