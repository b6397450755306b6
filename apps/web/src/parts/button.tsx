import type { ComponentProps } from 'preact';

type Props = ComponentProps<'button'> & { look?: 'button' | 'button primary' | 'link' };

export const Button = ({ look = 'button', ...props }: Props) => (
  <button type="button" class={look} {...props} />
);
