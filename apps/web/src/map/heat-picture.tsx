import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  heats: number[][];
  /** Names a pair of documents, and gives their distance. */
  describe(row: number, column: number): string;
}

/** A heat map with a pixel for each pair. Heat is opacity, which suits both themes. */
export function HeatPicture({ heats, describe }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pair, setPair] = useState<string>();
  const size = heats.length;
  useLayoutEffect(() => {
    setPair(undefined);
    const pixels = new ImageData(size, size);
    for (const [index, heat] of heats.flat().entries())
      pixels.data.set([47, 150, 146, 255 * heat], 4 * index);
    canvas.current!.getContext('2d')!.putImageData(pixels, 0, 0);
  }, [heats, size]);
  const point = ({ offsetX, offsetY }: PointerEvent) => {
    const at = (offset: number) =>
      Math.max(0, Math.min(size - 1, Math.floor((size * offset) / canvas.current!.clientWidth)));
    setPair(describe(at(offsetY), at(offsetX)));
  };
  const label = `Distances between ${size} documents, in the order that they were added`;
  return (
    <>
      <canvas
        ref={canvas}
        width={size}
        height={size}
        role="img"
        aria-label={label}
        onPointerMove={point}
        onPointerDown={point}
      />
      <p class="aside">{pair ?? `${label}. Point at a pair to name it.`}</p>
    </>
  );
}
