//! The classical evaluator's weights on disk, and the rough ones that training starts from.

use std::path::Path;

use anyhow::{Context, Result};

use crate::engine::classical::{COUNT, ClassicalWeights, HEADER, LANES, VALUE_FINENESS};
use crate::engine::pattern::Pattern;

pub(super) fn read(path: &Path) -> Result<ClassicalWeights> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == 2 * COUNT);
    body.map(ClassicalWeights::from_body)
        .with_context(|| format!("{}: not a weights file of this version", path.display()))
}

pub(super) fn write(path: &Path, weights: &ClassicalWeights) -> Result<()> {
    let plane = |byte: usize| weights.0.iter().map(move |weight| weight.to_le_bytes()[byte]);
    let bytes: Vec<u8> = HEADER.iter().copied().chain(plane(0)).chain(plane(1)).collect();
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}

/// A guess at each pattern alone: just enough for the first games to make sense.
pub(super) fn rough() -> ClassicalWeights {
    const WORTH: [i16; Pattern::COUNT] = [0, 0, 0, 0, 3, 4, 8, 10, 12, 14, 16, 36, 40, 30, 80, 0];
    let mut weights = vec![0; COUNT];
    for (lanes, worth) in weights.chunks_mut(LANES).zip(WORTH) {
        let (value, order) =
            ([worth * 3 / 2, -worth].map(|value| value * VALUE_FINENESS as i16), [worth * 35, worth * 25]);
        lanes.copy_from_slice([value, value, order, order].as_flattened());
    }
    ClassicalWeights(weights)
}
