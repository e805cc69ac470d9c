export interface FigureProps {
  /** All that the step wrote beside the figure's name. */
  options: Readonly<Record<string, string>>;
}
