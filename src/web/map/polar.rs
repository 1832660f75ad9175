//! Points on a circle, in whole numbers.

/// Thousandths of the cosine, for each twentieth of a turn in the first quarter.
const COSINES: [i32; 6] = [1000, 951, 809, 588, 309, 0];

/// The point at `radius`, so many twentieths of a turn clockwise from east.
pub fn towards(twentieths: i32, radius: i32) -> (i32, i32) {
    let cosine = |step: i32| {
        let step = (step.rem_euclid(20) - 10).abs();
        if step >= 5 { COSINES[10 - step as usize] } else { -COSINES[step as usize] }
    };
    (cosine(twentieths) * radius / 1000, cosine(twentieths - 5) * radius / 1000)
}
