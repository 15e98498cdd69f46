#include "ai/training/learner.hpp"

#include <algorithm>
#include <cmath>

namespace jeux::ai::training {
namespace {

constexpr float layer_ceiling =
    static_cast<float>(eval::Network::ceiling) / eval::Network::row_unit;
/// These keep the sums of the quantised network within its whole numbers.
constexpr float row_limit = 2;
constexpr float head_limit = 5;

/// In eight lanes, so that it can be vectorised and still adds in one fixed order.
float dot(const std::array<float, eval::Network::width>& left,
          const std::array<float, eval::Network::width>& right) {
  std::array<float, 8> lanes{};
  for (std::size_t start = 0; start < left.size(); start += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane)
      lanes[lane] += left[start + lane] * right[start + lane];
  }
  return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) +
         ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

float within(float value, float least, float most) {
  const float raised = value < least ? least : value;
  return raised > most ? most : raised;
}

std::int16_t rounded(float value) {
  return static_cast<std::int16_t>(
      within(value + (value < 0 ? -0.5F : 0.5F), INT16_MIN, INT16_MAX));
}

}  // namespace

Learner::Learner(int input_count, int seats, std::uint64_t seed)
    : seats_(seats), rows_(eval::Network::actors + input_count), unrest_(rows_.size(), 0.01F) {
  Random random(seed);
  const auto scatter = [&](Row& row, float centre, float spread) {
    for (float& cell : row)
      cell = centre + spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  for (std::size_t row = 0; row < rows_.size(); ++row)
    scatter(rows_[row], row < eval::Network::actors ? 0.2F : 0, 0.05F);
  for (int seat = 0; seat < outputs(); ++seat) {
    scatter(heads_[seat], 0, 0.2F);
    for (int actor = 1; actor < eval::Network::actors; ++actor)
      heads_[eval::Network::head_of(actor, seat)] = heads_[seat];
  }
}

Learner::Row Learner::activate(const factory::Features& features) const {
  Row layer{};
  for (const std::int32_t row : features.rows) {
    for (int cell = 0; cell < eval::Network::width; ++cell) layer[cell] += rows_[row][cell];
  }
  for (float& cell : layer) cell = within(cell, 0, layer_ceiling);
  return layer;
}

float Learner::expectation(const factory::Features& features, const Row& layer, Seat seat) const {
  const int head = eval::Network::head_of(features.rows.front(), seat);
  return eval::expectation_of((dot(layer, heads_[head]) + offsets_[head]) * eval::value_per_logit +
                              hand_weight_ * static_cast<float>(features.by_hand[seat]));
}

eval::Expectations Learner::predict(const factory::Features& features) const {
  const Row layer = activate(features);
  eval::Expectations each{};
  for (int seat = 0; seat < outputs(); ++seat) each[seat] = expectation(features, layer, seat);
  if (seats_ == 2) each[1] = 1 - each[0];
  return each;
}

float Learner::learn(const Lesson& lesson, float rate) {
  const factory::Features& features = lesson.features;
  const Row layer = activate(features);
  const float head_rate = rate * 0.4F;
  Row slope{};
  float squared_error = 0;
  for (int seat = 0; seat < outputs(); ++seat) {
    const float error = lesson.targets[seat] - expectation(features, layer, seat);
    const int head = eval::Network::head_of(features.rows.front(), seat);
    for (int cell = 0; cell < eval::Network::width; ++cell) {
      slope[cell] +=
          layer[cell] > 0 && layer[cell] < layer_ceiling ? error * heads_[head][cell] : 0;
      heads_[head][cell] =
          within(heads_[head][cell] + head_rate * error * layer[cell], -head_limit, head_limit);
    }
    offsets_[head] += head_rate * error;
    // Some of the hand-written evaluation always stays: it knows how to finish off a won game.
    const float by_hand = static_cast<float>(features.by_hand[seat]) / eval::value_per_logit;
    hand_weight_ = within(hand_weight_ + head_rate * error * by_hand / 4, 0.25F, 2);
    squared_error += error * error;
  }
  const float steepness = dot(slope, slope);
  for (const std::int32_t row : features.rows) {
    unrest_[row] += (steepness - unrest_[row]) / 256;
    const float step = rate / std::sqrt(unrest_[row] + 1e-4F);
    Row moved;
    for (int cell = 0; cell < eval::Network::width; ++cell) {
      moved[cell] = within(rows_[row][cell] + step * slope[cell], -row_limit, row_limit);
    }
    rows_[row] = moved;
  }
  return squared_error / static_cast<float>(outputs());
}

eval::Network Learner::quantised() const {
  const auto scaled = [](const Row& row, float unit) {
    eval::Network::Row whole;
    for (int cell = 0; cell < eval::Network::width; ++cell)
      whole.cells[cell] = rounded(row[cell] * unit);
    return whole;
  };
  eval::Network network;
  network.rows.reserve(rows_.size());
  for (const Row& row : rows_) network.rows.push_back(scaled(row, eval::Network::row_unit));
  for (int head = 0; head < eval::Network::head_count; ++head) {
    network.heads[head] = scaled(heads_[head], eval::value_per_logit * eval::Network::head_unit);
    network.offsets[head] = rounded(offsets_[head] * eval::value_per_logit);
  }
  network.hand_weight = rounded(hand_weight_ * eval::Network::hand_unit);
  return network;
}

template <class Stream, class Self>
void Learner::pass_numbers(Stream& stream, Self& self) {
  stream.numbers(std::span(self.rows_));
  stream.numbers(std::span(self.unrest_));
  stream.numbers(std::span(self.heads_.data(), self.heads_.size()));
  stream.numbers(std::span(self.offsets_.data(), self.offsets_.size()));
  stream.numbers(std::span(&self.hand_weight_, 1));
}

void Learner::write(SealedWriter& writer) const {
  pass_numbers(writer, *this);
}
void Learner::read(SealedReader& reader) {
  pass_numbers(reader, *this);
}

}  // namespace jeux::ai::training
