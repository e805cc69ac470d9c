import './crc16.css';
import { Slider } from 'radix-ui';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CRC16_POLYNOMIAL, SLOT_COUNT } from 'redisson-ts/core';
import { reducedMotion } from '../player/playback.ts';
import { useSelection } from '../player/selection.ts';
import { Icon } from '../shell/Icon.tsx';
import { formatHex } from '../wording/format.ts';
import { type CrcStep, crcSteps } from './crc-steps.ts';
import { hashedBytes } from './KeyRoute.tsx';

/** The first byte is slow enough to follow; the rest only repeat it. */
const BIT_MS = { firstByte: 650, later: 90 };
const BYTES_IN_VIEW = 12;

/** CRC16 of a key, one bit at a time. After the last bit comes the remainder by 16384. */
export function Crc16Figure({ routedKey, top }: { routedKey: string; top: number }): ReactElement {
  const { t } = useTranslation();
  const bytes = useMemo(() => hashedBytes(routedKey), [routedKey]);
  const steps = useMemo(() => crcSteps(bytes), [bytes]);
  const [position, setPosition] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(!reducedMotion.matches);
  const step = steps[position];
  const playing = wantsToPlay && step !== undefined;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setPosition(position + 1), position < 8 ? BIT_MS.firstByte : BIT_MS.later);
    return () => clearTimeout(timer);
  }, [playing, position]);

  return (
    <section className="crc" style={{ top }} aria-label={t('crc.open')}>
      <button
        type="button"
        className="button square quiet crc-close"
        aria-label={t('crc.close')}
        onClick={() => useSelection.setState({ crcOpen: false })}
      >
        <Icon shape="close" />
      </button>
      <KeyBytes bytes={bytes} position={position} />
      {step ? (
        <Shift step={step} byte={bytes[position >> 3] ?? 0} position={position} />
      ) : (
        <Remainder crc={steps.at(-1)?.after ?? 0} />
      )}
      <div className="crc-controls">
        <button
          type="button"
          className="button square"
          aria-label={t(playing ? 'crc.pause' : 'crc.play')}
          onClick={() => {
            if (!step) setPosition(0);
            setWantsToPlay(!playing);
          }}
        >
          <Icon shape={playing ? 'pause' : 'play'} />
        </button>
        <Slider.Root
          className="slider"
          max={Math.max(steps.length, 1)}
          value={[position]}
          onValueChange={([value = 0]) => {
            setWantsToPlay(false);
            setPosition(value);
          }}
        >
          <Slider.Track className="slider-track" />
          <Slider.Thumb className="slider-thumb" aria-label={t('crc.bit-slider')} />
        </Slider.Root>
        <span className="muted crc-count">
          {step ? t('crc.bit', { bit: position + 1, of: steps.length }) : t('crc.done')}
        </span>
      </div>
    </section>
  );
}

function KeyBytes({ bytes, position }: { bytes: Uint8Array; position: number }): ReactElement {
  const current = position >> 3;
  const first = Math.max(0, Math.min(current - BYTES_IN_VIEW / 2, bytes.length - BYTES_IN_VIEW));
  const inView = [...bytes.entries()].slice(first, first + BYTES_IN_VIEW);
  return (
    <div className="crc-bytes mono">
      {inView.map(([index, byte]) => (
        <span key={index} className={index === current ? 'current' : index < current ? 'done' : undefined}>
          {byte > 0x20 && byte < 0x7f ? String.fromCharCode(byte) : <small>{formatHex(byte, 2).slice(2)}</small>}
        </span>
      ))}
    </div>
  );
}

function Shift({ step, byte, position }: { step: CrcStep; byte: number; position: number }): ReactElement {
  const { t } = useTranslation();
  const differs = step.after !== step.shifted;
  const out = step.before >> 15;
  return (
    <div className="crc-rows">
      <Bits name={t('crc.byte')} value={byte} length={8} marked={0x80 >> (position & 7)} />
      <Bits name={t('crc.register')} value={step.before} marked={0x8000} />
      <Bits name={t('crc.shifted')} value={step.shifted} />
      <Bits name="XOR" value={CRC16_POLYNOMIAL} faded={differs ? 0 : 0xffff} />
      <Bits name={t('crc.result')} value={step.after} />
      <p>{t(differs ? 'crc.differs' : 'crc.same', { bit: step.bit, out })}</p>
    </div>
  );
}

function Remainder({ crc }: { crc: number }): ReactElement {
  const { t } = useTranslation();
  const slot = crc % SLOT_COUNT;
  return (
    <div className="crc-rows">
      <Bits name="CRC16" value={crc} />
      <Bits name={`mod ${SLOT_COUNT}`} value={slot} faded={0xffff - (SLOT_COUNT - 1)} />
      <p>{t('crc.remainder', { crc, slot })}</p>
    </div>
  );
}

interface BitsProps {
  name: string;
  value: number;
  length?: number;
  /** Masks of the bits to pick out, and of those that play no part. */
  marked?: number;
  faded?: number;
}

function Bits({ name, value, length = 16, marked = 0, faded = 0 }: BitsProps): ReactElement {
  const masks = Array.from({ length }, (_, index) => 1 << (length - 1 - index));
  return (
    <>
      <span className="crc-name muted">{name}</span>
      {masks.map((mask) => (
        <span
          key={mask}
          className={`crc-bit mono ${faded & mask ? 'faded' : value & mask ? 'one' : ''} ${marked & mask ? 'marked' : ''}`}
        >
          {value & mask ? 1 : 0}
        </span>
      ))}
      <span className="crc-hex mono">{formatHex(value, length / 4)}</span>
    </>
  );
}
