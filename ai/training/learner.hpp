#pragma once

#include <cstdint>
#include <vector>

#include "ai/eval/expectation.hpp"
#include "ai/eval/network.hpp"
#include "ai/zeroed_array.hpp"
#include "base/sealed_file.hpp"

namespace jeux::ai::training {

/// What is learned of a value, from 0 to 1. For odds it is the expectation. A margin goes through
/// a gentler curve, so that wide leads are still told apart while close games count the most.
float target_of(const eval::Shape& shape, Value value);

/// A Network in floating point, which learns by gradient descent on the cross-entropy.
class Learner {
 public:
  /// It starts out as the hand-written evaluation, give or take a little; or as 0, for margins.
  Learner(const eval::Shape& shape, int input_count, int seats, std::uint64_t seed);

  /// With two seats, the first one's output serves both.
  int outputs() const { return outputs_; }
  /// Sends for the rows that `learn` will soon need.
  void prefetch(const eval::Features& features) const;
  /// One step of descent. Gives the squared error before it.
  float learn(const eval::Features& features, const eval::Expectations& targets, float rate);
  eval::Network quantised() const;

  void write(SealedWriter& writer) const;
  void read(SealedReader& reader);

 private:
  /// Rows of numbers, each of which starts on a line of the processor's cache.
  class Matrix {
   public:
    Matrix(std::size_t rows, int width) : width_(width), numbers_(rows * width) {}

    float* operator[](std::size_t row) const { return &numbers_[row * width_]; }
    std::span<float> numbers() const { return {&numbers_[0], numbers_.size()}; }

   private:
    std::size_t width_;
    ZeroedArray<float> numbers_;
  };

  struct Stage {
    explicit Stage(int width);

    eval::Network::Line biases{};
    std::array<float, eval::Network::head_count> offsets{};
    Matrix heads;
    /// A row for each cell of the second layer.
    Matrix second;
    Matrix second_heads;
  };

  template <int Width>
  class Descent;

  template <class Stream, class Self>
  static void pass_numbers(Stream& stream, Self& self);
  eval::Network::Stage quantised(const Stage& stage) const;

  eval::Shape shape_;
  int outputs_;
  Matrix rows_;
  /// The running mean of each row's squared gradients, which sizes its steps as in RMSProp.
  std::vector<float> unrest_;
  std::vector<Stage> stages_;
  float hand_weight_;
};

}  // namespace jeux::ai::training
