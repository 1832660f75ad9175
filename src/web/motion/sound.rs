//! Sounds, made on the spot with Web Audio, and a buzz to go with the louder ones.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{
    AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType, OscillatorType,
};

use crate::ui::motion::{Climax, Cue, Sound};
use crate::world::Dice;

/// After this much silence the audio hardware is let go, so that an idle page does no work.
const SILENCE_MILLIS: u32 = 4000;
/// Opening the audio device is slow, so the first move is given this long to be painted before it.
const PAINT_MILLIS: u32 = 30;
/// An exponential ramp cannot reach zero.
const INAUDIBLE: f32 = 0.0001;

#[wasm_bindgen]
extern "C" {
    // It throws where the device cannot.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<(), JsValue>;
}

/// One note or hiss, which slides in pitch while it swells and dies away.
#[derive(Clone, Copy)]
struct Voice {
    /// `None` for filtered noise.
    wave: Option<OscillatorType>,
    from_hertz: f32,
    to_hertz: f32,
    after_seconds: f64,
    seconds: f64,
    /// The share of that time in which it swells.
    attack: f64,
    gain: f32,
}

impl Voice {
    fn tone(wave: OscillatorType, from_hertz: f32, to_hertz: f32, seconds: f64, gain: f32) -> Self {
        Self {
            wave: Some(wave),
            from_hertz,
            to_hertz,
            after_seconds: 0.0,
            seconds,
            attack: 0.03,
            gain,
        }
    }

    fn hiss(from_hertz: f32, to_hertz: f32, seconds: f64, gain: f32) -> Self {
        Self { wave: None, ..Self::tone(OscillatorType::Sine, from_hertz, to_hertz, seconds, gain) }
    }

    fn swelling(self) -> Self {
        Self { attack: 0.35, ..self }
    }

    fn after(self, after_seconds: f64) -> Self {
        Self { after_seconds, ..self }
    }
}

fn voices(sound: Sound) -> Vec<Voice> {
    use OscillatorType::{Sawtooth, Sine, Triangle};
    let (tone, hiss) = (Voice::tone, Voice::hiss);
    let chime = |notes: &[f32], gap: f64| {
        let note = |(at, &hertz): (u8, &f32)| {
            tone(Sine, hertz, hertz, 0.9, 0.06).after(gap * f64::from(at))
        };
        (0..).zip(notes).map(note).collect()
    };
    match sound {
        Sound::Step => vec![hiss(900.0, 300.0, 0.09, 0.12), tone(Sine, 140.0, 70.0, 0.09, 0.08)],
        Sound::Breeze => vec![hiss(450.0, 1100.0, 1.5, 0.14).swelling()],
        Sound::Stench => [138.0, 146.0]
            .map(|hertz| tone(Triangle, hertz, hertz * 0.8, 1.2, 0.06).swelling())
            .into(),
        Sound::Bow => vec![tone(Triangle, 260.0, 170.0, 0.25, 0.12), hiss(3200.0, 900.0, 0.4, 0.1)],
        Sound::Climax(Climax::Scream) => {
            [620.0, 655.0].map(|hertz| tone(Sawtooth, hertz, 130.0, 1.3, 0.025).swelling()).into()
        }
        Sound::Climax(Climax::Fall) => {
            vec![tone(Sine, 950.0, 110.0, 1.8, 0.08), hiss(1400.0, 200.0, 1.8, 0.08)]
        }
        Sound::Climax(Climax::Jaws) => {
            vec![
                tone(Sawtooth, 70.0, 110.0, 0.45, 0.05).swelling(),
                hiss(1500.0, 150.0, 0.3, 0.3).after(0.4),
            ]
        }
        Sound::Climax(Climax::Bats) => (0..7)
            .map(|flap| hiss(700.0, 1500.0, 0.08, 0.16).after(0.1 * f64::from(flap)))
            .collect(),
        Sound::Climax(Climax::Slip) => {
            vec![hiss(2400.0, 500.0, 0.25, 0.16), tone(Sine, 330.0, 82.0, 0.9, 0.09).after(0.1)]
        }
        Sound::Climax(Climax::Gold) => chime(&[1319.0, 1760.0, 2093.0], 0.08),
        Sound::Climax(Climax::Daylight) => chime(&[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.13),
    }
}

thread_local! {
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
}

struct Speaker {
    context: AudioContext,
    _rest: Timeout,
}

/// Cues only ever follow something that the player did. Where there is no audio, nothing is heard.
pub fn play(cues: Vec<Cue>) {
    if let Some(speaker) = SPEAKER.take() {
        return play_through(speaker.context, cues);
    }
    let open = move || {
        if let Ok(context) =
            SPEAKER.take().map_or_else(AudioContext::new, |speaker| Ok(speaker.context))
        {
            play_through(context, cues);
        }
    };
    Timeout::new(PAINT_MILLIS, open).forget();
}

fn play_through(context: AudioContext, cues: Vec<Cue>) {
    context.resume().ok();
    for Cue { sound, after_millis } in cues {
        let start = context.current_time() + f64::from(after_millis) / 1000.0;
        for voice in voices(sound) {
            schedule(&context, voice, start + voice.after_seconds).ok();
        }
        if let Sound::Climax(climax) = sound {
            let millis = if matches!(climax, Climax::Fall | Climax::Jaws) { 180 } else { 40 };
            Timeout::new(after_millis, move || drop(vibrate(millis))).forget();
        }
    }
    let resting = context.clone();
    let rest = Timeout::new(SILENCE_MILLIS, move || drop(resting.suspend()));
    SPEAKER.set(Some(Speaker { context, _rest: rest }));
}

fn schedule(context: &AudioContext, voice: Voice, start: f64) -> Result<(), JsValue> {
    let end = start + voice.seconds;
    let volume = context.create_gain()?;
    volume.gain().set_value_at_time(INAUDIBLE, start)?;
    volume.gain().linear_ramp_to_value_at_time(voice.gain, start + voice.seconds * voice.attack)?;
    volume.gain().exponential_ramp_to_value_at_time(INAUDIBLE, end)?;
    volume.connect_with_audio_node(&context.destination())?;
    let (source, pitch) = source(context, voice, &volume)?;
    pitch.set_value_at_time(voice.from_hertz, start)?;
    pitch.exponential_ramp_to_value_at_time(voice.to_hertz, end)?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

/// What makes the voice's sound, joined to `output`, and the control of its pitch.
fn source(
    context: &AudioContext,
    voice: Voice,
    output: &AudioNode,
) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
    if let Some(wave) = voice.wave {
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(wave);
        oscillator.connect_with_audio_node(output)?;
        let pitch = oscillator.frequency();
        return Ok((oscillator.into(), pitch));
    }
    let mut dice = Dice::new(0);
    let noise: Vec<f32> = (0..8192).map(|_| dice.roll(201) as f32 / 100.0 - 1.0).collect();
    let buffer = context.create_buffer(1, noise.len() as u32, 16_000.0)?;
    buffer.copy_to_channel(&noise, 0)?;
    let (player, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
    player.set_buffer(Some(&buffer));
    player.set_loop(true);
    filter.set_type(BiquadFilterType::Bandpass);
    player.connect_with_audio_node(&filter)?.connect_with_audio_node(output)?;
    Ok((player.into(), filter.frequency()))
}
