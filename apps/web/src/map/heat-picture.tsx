import { useLayoutEffect, useRef } from 'preact/hooks';

/** A heat map with a pixel for each pair. Heat is opacity, which suits both themes. */
export function HeatPicture({ heats }: { heats: number[][] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = heats.length;
  useLayoutEffect(() => {
    const pixels = new ImageData(size, size);
    for (const [index, heat] of heats.flat().entries())
      pixels.data.set([47, 150, 146, 255 * heat], 4 * index);
    canvas.current!.getContext('2d')!.putImageData(pixels, 0, 0);
  }, [heats, size]);
  const label = `Distances between ${size} documents, in the order that they were added`;
  return <canvas ref={canvas} width={size} height={size} role="img" aria-label={label} title={label} />;
}
