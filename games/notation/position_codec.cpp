#include "games/notation/position_codec.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux {
namespace {

[[noreturn]] void refuse_position(const std::string& cause) {
  throw Error(tr("bad position: {}", cause));
}

}  // namespace

PositionCodec PositionCodec::writer(const Board& board, Symmetry symmetry) {
  PositionCodec codec(board);
  codec.symmetry_ = std::move(symmetry);
  return codec;
}

PositionCodec PositionCodec::reader(const Board& board, std::string_view text) {
  PositionCodec codec(board);
  codec.fields_ = split(text);
  codec.reading_ = true;
  return codec;
}

std::size_t PositionCodec::grid_size() const {
  Point last = 0;
  for (const Line& line : board_->lines()) last = std::max(last, std::ranges::max(line));
  return last + 1U;
}

void PositionCodec::word(const char* what, std::string& text) {
  if (!reading_) {
    fields_.push_back(text);
  } else if (has_more()) {
    text = fields_[next_];
  } else {
    refuse_position(tr("field {} ({}) is missing", next_ + 1, tr(what)));
  }
  ++next_;
}

void PositionCodec::symbols(std::string& points, std::string_view alphabet, char empty,
                            bool row_breaks) {
  std::string field;
  if (!reading_) {
    std::string turned = points;
    for (std::size_t point = 0; point < points.size(); ++point)
      turned[image(point)] = points[point];
    for (std::size_t point = 0; point < points.size(); ++point) {
      if (row_breaks && point > 0 && board_->row(point) != board_->row(point - 1)) field += '/';
      field += turned[point];
    }
  }
  word(msgid("the board"), field);
  if (!reading_) return;
  std::erase(field, '/');
  const std::string allowed = std::string(alphabet) + empty;
  if (const std::size_t stray = field.find_first_not_of(allowed); stray != std::string::npos) {
    refuse_position(tr("'{}' is no piece; the board is written with {}",
                       printable(field.substr(stray, 1)), allowed));
  }
  if (field.size() != grid_size()) {
    refuse_position(tr("the board has {} points, not {}", grid_size(), field.size()));
  }
  points = field;
}

void PositionCodec::seat(Seat& seat, int seats) {
  std::string field = std::to_string(seat + 1);
  word(msgid("the seat to move"), field);
  const std::uint64_t number = parse_decimal(field).value_or(0);
  if (number < 1 || std::cmp_greater(number, seats)) {
    refuse_position(tr("the seat to move is from 1 to {}, not '{}'", seats, printable(field)));
  }
  seat = static_cast<Seat>(number - 1);
}

void PositionCodec::point(const char* what, Point& point) {
  std::vector<Point> listed;
  if (point != no_point) listed.push_back(point);
  point_list(what, listed);
  if (listed.size() > 1) refuse_position(tr("{}: one point at most", tr(what)));
  point = listed.empty() ? no_point : listed.front();
}

void PositionCodec::point_list(const char* what, std::vector<Point>& points) {
  Words names;
  for (const Point point : points) names.push_back(board_->name(image(point)));
  std::string field = names.empty() ? "-" : join(names, ",");
  word(what, field);
  if (!reading_) return;
  points.clear();
  for (const std::string& name : field == "-" ? Words{} : split(field, ",")) {
    const std::optional<Point> point = board_->find(name);
    if (!point) refuse_position(tr("{}: there is no point '{}'", tr(what), printable(name)));
    points.push_back(*point);
  }
}

void PositionCodec::number_list(const char* what, std::vector<int>& values, int most) {
  Words numerals;
  for (const int value : values) numerals.push_back(std::to_string(value));
  std::string field = join(numerals, ",");
  word(what, field);
  if (!reading_) return;
  numerals = split(field, ",");
  if (numerals.size() != values.size()) {
    refuse_position(
        tr("{}: {} numbers given, {} expected", tr(what), numerals.size(), values.size()));
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::optional<std::uint64_t> value = parse_decimal(numerals[index]);
    if (!value || std::cmp_greater(*value, most)) {
      refuse_position(
          tr("{}: '{}' is not a number from 0 to {}", tr(what), printable(numerals[index]), most));
    }
    values[index] = static_cast<int>(*value);
  }
}

void PositionCodec::require(bool holds, const char* otherwise) const {
  if (reading_ && !holds) refuse_position(tr(otherwise));
}

std::string PositionCodec::finish() const {
  if (has_more()) refuse_position(tr("'{}' is one field too many", printable(fields_[next_])));
  return join(fields_, " ");
}

}  // namespace jeux
