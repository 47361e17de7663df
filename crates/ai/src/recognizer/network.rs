//! Runs the convolutional network, from the weights file that `trainer/network.py` writes.

use ndarray::{Array1, Array2, ArrayView2, Axis};
use serde::Deserialize;

use super::planes::{PLANES, Planes, SIDE};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: u32,
    categories: Vec<String>,
    layers: Vec<Layout>,
}

#[derive(Clone, Copy, Deserialize)]
struct Layout {
    outputs: usize,
    kernel: usize,
    stride: usize,
    residual: bool,
}

struct Linear {
    /// A column for each output.
    weights: Array2<f32>,
    bias: Array1<f32>,
}

pub struct Network {
    layers: Vec<(Layout, Linear)>,
    head: Linear,
}

impl Network {
    /// The network and the names of its outputs, or `None` where the bytes are no whole weights file.
    pub fn read(mut bytes: &[u8]) -> Option<(Self, Vec<String>)> {
        let length = u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?);
        let header: Header = serde_json::from_slice(bytes.split_off(..length as usize)?).ok()?;
        let mut layers = Vec::new();
        let mut inputs = PLANES;
        for layout in header.layers {
            layers.push((layout, Linear::read(&mut bytes, inputs * layout.kernel.pow(2), layout.outputs)?));
            inputs = layout.outputs;
        }
        let head = Linear::read(&mut bytes, inputs, header.categories.len())?;
        (header.format == FORMAT && bytes.is_empty()).then_some((Self { layers, head }, header.categories))
    }

    pub fn logits(&self, planes: &Planes) -> Array1<f32> {
        // A row for each cell of the grid, and a column for each channel.
        let mut cells = Array2::from_shape_fn((SIDE * SIDE, PLANES), |(cell, plane)| {
            f32::from(planes.0[cell * PLANES + plane]) / 255.0
        });
        for (layout, linear) in &self.layers {
            let out = linear.apply(patches(&cells, *layout).view()).mapv_into(|value| value.max(0.0));
            cells = if layout.residual { out + cells } else { out };
        }
        let mean = cells.sum_axis(Axis(0)) / cells.nrows() as f32;
        self.head.apply(mean.view().insert_axis(Axis(0))).remove_axis(Axis(0))
    }
}

impl Linear {
    fn read(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Option<Self> {
        let mut floats = || {
            let (words, _) = bytes.split_off(..4 * outputs)?.as_chunks();
            Some(Array1::from_iter(words.iter().copied().map(f32::from_le_bytes)))
        };
        let (scales, bias) = (floats()?, floats()?);
        let steps = bytes.split_off(..inputs * outputs)?;
        let weights = Array2::from_shape_fn((inputs, outputs), |(input, output)| {
            f32::from(steps[output * inputs + input].cast_signed()) * scales[output]
        });
        Some(Self { weights, bias })
    }

    fn apply(&self, rows: ArrayView2<f32>) -> Array2<f32> {
        rows.dot(&self.weights) + &self.bias
    }
}

/// Lays out each window of the grid as a row, which makes a convolution one matrix product.
fn patches(cells: &Array2<f32>, Layout { kernel, stride, .. }: Layout) -> Array2<f32> {
    let (side, channels, padding) = (cells.nrows().isqrt(), cells.ncols(), (kernel - 1) / 2);
    let new_side = (side + 2 * padding - kernel) / stride + 1;
    let source =
        |place: usize, tap: usize| (place * stride + tap).checked_sub(padding).filter(|&at| at < side);
    let cells = cells.as_standard_layout();
    let cells = cells.as_slice().expect("a standard layout is one slice");
    let mut rows = vec![0.0; new_side.pow(2) * kernel.pow(2) * channels];
    for (place, row) in rows.chunks_mut(kernel.pow(2) * channels).enumerate() {
        for (tap, target) in row.chunks_mut(channels).enumerate() {
            if let (Some(y), Some(x)) =
                (source(place / new_side, tap / kernel), source(place % new_side, tap % kernel))
            {
                target.copy_from_slice(&cells[(y * side + x) * channels..][..channels]);
            }
        }
    }
    Array2::from_shape_vec((new_side.pow(2), kernel.pow(2) * channels), rows).expect("sized just above")
}
