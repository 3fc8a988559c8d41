//! What views draw and play with: sprites, light, particles, UI, input and sound.
