#include "ai/training/learner.hpp"

#include <algorithm>
#include <cmath>

#include "ai/eval/lanes.hpp"

namespace jeux::ai::training {
namespace {

using eval::Network;

constexpr float layer_ceiling = static_cast<float>(Network::ceiling) / Network::row_unit;
/// These keep the sums of the quantised network within its whole numbers.
constexpr float row_limit = 2;
constexpr float head_limit = 5 * eval::value_per_logit;

float value_per_logit(const eval::Shape& shape) {
  return shape.margins ? 3 * eval::value_per_logit : eval::value_per_logit;
}

std::int16_t rounded(float value) {
  return static_cast<std::int16_t>(
      std::clamp<float>(value + std::copysign(0.5F, value), INT16_MIN, INT16_MAX));
}

template <int Width>
void add_within(float* numbers, const float* change, float factor, float limit) {
  eval::Lanes<float, Width> moved(numbers);
  moved.add(change, factor);
  moved.clamp(-limit, limit);
  moved.store(numbers);
}

}  // namespace

float target_of(const eval::Shape& shape, Value value) {
  return eval::expectation_of(static_cast<float>(value) * eval::value_per_logit /
                              value_per_logit(shape));
}

/// One position's way forwards through the layers, and its error's way back.
template <int Width>
class Learner::Descent {
 public:
  Descent(Learner& learner, const eval::Features& features, float rate)
      : learner_(learner),
        features_(features),
        viewpoint_(learner.shape_, features, false),
        stage_(learner.stages_[learner.shape_.stage_of(features.phase)]),
        rate_(rate),
        head_rate_(rate * 10 / Width),
        scale_(value_per_logit(learner.shape_)) {}

  [[gnu::flatten]] float run(const eval::Expectations& targets) {
    activate();
    float squared_error = 0;
    for (int seat = 0; seat < learner_.outputs_; ++seat) {
      const float error =
          correct_head(seat, viewpoint_.swapped ? 1 - targets[seat] : targets[seat]);
      squared_error += error * error;
    }
    if (learner_.shape_.second_layer) correct_second_layer();
    correct_rows();
    return squared_error / static_cast<float>(learner_.outputs_);
  }

 private:
  static constexpr int second_width = Network::second_width;

  void activate() {
    eval::Lanes<float, Width> sum(learner_.rows_[viewpoint_.actor]);
    const float* rows = learner_.rows_[eval::actor_count];
    for (const std::size_t input : features_.inputs()) sum.add(rows + input * Width);
    sum.clamp(0, layer_ceiling);
    sum.store(first_.data());
    if (!learner_.shape_.second_layer) return;
    for (int cell = 0; cell < second_width; ++cell) {
      second_[cell] = eval::dot<Width>(first_.data(), stage_.second[cell]);
    }
    for (int cell = 0; cell < second_width; ++cell)
      second_[cell] = std::max(second_[cell] + stage_.biases.cells[cell], 0.F);
  }

  float correct_head(Seat seat, float target) {
    const int head = Network::head_of(viewpoint_.actor, seat);
    const float by_hand =
        static_cast<float>(features_.by_hand[seat]) / (viewpoint_.swapped ? -scale_ : scale_);
    const float logit = eval::dot<Width>(first_.data(), stage_.heads[head]) +
                        eval::dot<second_width>(second_.data(), stage_.second_heads[head]) +
                        stage_.offsets[head] + learner_.hand_weight_ * by_hand;
    const float error = target - eval::expectation_of(logit * eval::value_per_logit);
    const float step = head_rate_ * error;
    slope_.add(stage_.heads[head], error);
    second_slope_.add(stage_.second_heads[head], error);
    add_within<Width>(stage_.heads[head], first_.data(), step, head_limit / scale_);
    add_within<second_width>(stage_.second_heads[head], second_.data(), step, head_limit / scale_);
    stage_.offsets[head] += step;
    // Some of the hand-written evaluation stays with odds: it knows how to finish off a won game.
    if (!learner_.shape_.margins)
      learner_.hand_weight_ = std::clamp(learner_.hand_weight_ + step * by_hand / 4, 0.25F, 2.F);
    return error;
  }

  void correct_second_layer() {
    std::array<float, second_width> slope;
    second_slope_.keep_within(second_.data(), 0, HUGE_VALF);
    second_slope_.store(slope.data());
    const float rate = head_rate_ * 2;
    for (int cell = 0; cell < second_width; ++cell) {
      slope_.add(stage_.second[cell], slope[cell]);
      add_within<Width>(stage_.second[cell], first_.data(), rate * slope[cell], 8);
      stage_.biases.cells[cell] += rate * slope[cell];
    }
  }

  void correct_rows() {
    alignas(64) std::array<float, Width> slope;
    slope_.keep_within(first_.data(), 0, layer_ceiling);
    slope_.store(slope.data());
    const float steepness = eval::dot<Width>(slope.data(), slope.data());

    const auto correct = [&](std::size_t row) {
      float& unrest = learner_.unrest_[row];
      unrest += (steepness - unrest) / 256;
      add_within<Width>(learner_.rows_[0] + row * Width, slope.data(),
                        rate_ / std::sqrt(unrest + 1e-4F), row_limit);
    };
    correct(viewpoint_.actor);
    for (const std::size_t input : features_.inputs()) correct(eval::actor_count + input);
  }

  Learner& learner_;
  const eval::Features& features_;
  eval::Viewpoint viewpoint_;
  Stage& stage_;
  float rate_;
  float head_rate_;
  float scale_;
  alignas(64) std::array<float, Width> first_;
  alignas(64) std::array<float, second_width> second_{};
  eval::Lanes<float, Width> slope_;
  eval::Lanes<float, second_width> second_slope_;
};

Learner::Stage::Stage(int width)
    : heads(Network::head_count, width),
      second(Network::second_width, width),
      second_heads(Network::head_count, Network::second_width) {}

Learner::Learner(const eval::Shape& shape, int input_count, int seats, std::uint64_t seed)
    : shape_(shape),
      outputs_(shape.outputs(seats)),
      rows_(eval::actor_count + input_count, shape.width),
      unrest_(eval::actor_count + input_count, 0.01F),
      hand_weight_(shape.margins ? 0 : 1) {
  Random random(seed);
  const auto scatter = [&](float* row, int width, float centre, float spread) {
    for (float& cell : std::span(row, width))
      cell = centre + spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  // A pattern that is seldom met must say nothing until it has been learned.
  const float spread = shape.large_patterns ? 0 : 0.05F;
  for (std::size_t row = 0; row < unrest_.size(); ++row) {
    const bool of_actor = row < eval::actor_count;
    scatter(rows_[row], shape.width, of_actor ? 0.2F : 0, of_actor ? 0.05F : spread);
  }
  Stage& stage = stages_.emplace_back(shape.width);
  const float narrowing = std::sqrt(32 / static_cast<float>(shape.width));
  for (int seat = 0; seat < outputs_; ++seat) {
    scatter(stage.heads[seat], shape.width, 0, 0.2F * narrowing);
    if (shape.second_layer) scatter(stage.second_heads[seat], Network::second_width, 0, 0.2F);
    for (int actor = 1; actor < eval::actor_count; ++actor) {
      const int head = Network::head_of(actor, seat);
      std::copy_n(stage.heads[seat], shape.width, stage.heads[head]);
      std::copy_n(stage.second_heads[seat], Network::second_width, stage.second_heads[head]);
    }
  }
  for (int cell = 0; cell < Network::second_width; ++cell)
    scatter(stage.second[cell], shape.width, 0, 0.4F * narrowing);
  stage.biases.cells.fill(0.1F);
  while (std::ssize(stages_) < shape.stages) {
    Stage& twin = stages_.emplace_back(shape.width);
    twin.biases = stages_[0].biases;
    for (const auto matrix : {&Stage::heads, &Stage::second, &Stage::second_heads})
      std::ranges::copy((stages_[0].*matrix).numbers(), (twin.*matrix)[0]);
  }
}

void Learner::prefetch(const eval::Features& features) const {
  for (const std::size_t input : features.inputs()) {
    __builtin_prefetch(&unrest_[eval::actor_count + input]);
    for (int cell = 0; cell < shape_.width; cell += Network::second_width)
      __builtin_prefetch(rows_[eval::actor_count + input] + cell);
  }
}

float Learner::learn(const eval::Features& features, const eval::Expectations& targets,
                     float rate) {
  if (shape_.width == 32) return Descent<32>(*this, features, rate).run(targets);
  if (shape_.width == 64) return Descent<64>(*this, features, rate).run(targets);
  return Descent<128>(*this, features, rate).run(targets);
}

Network::Stage Learner::quantised(const Stage& stage) const {
  const float scale = value_per_logit(shape_);
  const int width = shape_.width;
  Network::Stage whole(shape_);
  for (int head = 0; head < Network::head_count; ++head) {
    whole.offsets[head] = rounded(stage.offsets[head] * scale);
    for (int cell = 0; cell < width; ++cell)
      whole.heads[head * width + cell] =
          rounded(stage.heads[head][cell] * scale * Network::head_unit);
  }
  if (!shape_.second_layer) return whole;
  whole.second[width] = stage.biases;
  for (int cell = 0; cell < Network::second_width; ++cell) {
    for (int from = 0; from < width; ++from)
      whole.second[from].cells[cell] = stage.second[cell][from] / Network::row_unit;
    for (int head = 0; head < Network::head_count; ++head)
      whole.second[width + 1 + head].cells[cell] = stage.second_heads[head][cell] * scale;
  }
  return whole;
}

Network Learner::quantised() const {
  Network network{.shape = shape_, .hand_weight = rounded(hand_weight_ * Network::hand_unit)};
  std::vector<std::int16_t> rows(unrest_.size() * shape_.width);
  for (std::size_t first = 0; first < rows.size(); first += Network::second_width) {
    const float* cells = rows_[0] + first;
    for (int cell = 0; cell < Network::second_width; ++cell) {
      rows[first + cell] = static_cast<std::int16_t>(
          static_cast<int>(cells[cell] * Network::row_unit + std::copysign(0.5F, cells[cell])));
    }
  }
  network.take_rows(std::as_bytes(std::span(rows)), unrest_.size());
  for (const Stage& stage : stages_) network.stages.push_back(quantised(stage));
  return network;
}

template <class Stream, class Self>
void Learner::pass_numbers(Stream& stream, Self& self) {
  stream.numbers(self.rows_.numbers());
  stream.numbers(std::span(self.unrest_));
  for (auto& stage : self.stages_) {
    stream.numbers(std::span(&stage.offsets, 1));
    stream.numbers(std::span(&stage.biases, 1));
    for (auto* matrix : {&stage.heads, &stage.second, &stage.second_heads})
      stream.numbers(matrix->numbers());
  }
  stream.numbers(std::span(&self.hand_weight_, 1));
}

void Learner::write(SealedWriter& writer) const {
  pass_numbers(writer, *this);
}
void Learner::read(SealedReader& reader) {
  pass_numbers(reader, *this);
}

}  // namespace jeux::ai::training
