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

Piece man_lettered(char letter) {
  const std::size_t colour = std::string_view("WBR").find(letter);
  return {colour == std::string_view::npos ? Colour::Neutral : static_cast<Colour>(colour),
          Figure::Man, msgid("piece")};
}

}  // namespace

PositionCodec PositionCodec::writer(const Board& board, Symmetry symmetry) {
  PositionCodec codec(board);
  codec.symmetry_ = std::move(symmetry);
  codec.fields_.reserve(16);
  return codec;
}

PositionCodec PositionCodec::reader(const Board& board, std::string_view text) {
  PositionCodec codec(board);
  for (std::string& field : split(text)) codec.fields_.push_back({std::move(field)});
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
    fields_.push_back({text, what});
  } else if (has_more()) {
    text = fields_[next_].text;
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
  last().kind = Field::Kind::Symbols;
  for (const char letter : alphabet) {
    last().choices.emplace_back(1, letter);
    last().pieces.push_back(man_lettered(letter));
  }
  last().choices.emplace_back(1, empty);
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
  for (int each = 1; each <= seats; ++each) last().choices.push_back(std::to_string(each));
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
  last().kind = Field::Kind::Points;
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
  last().kind = Field::Kind::Numbers;
  last().most = most;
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

void PositionCodec::shows(std::vector<Piece> pieces, Point point) {
  last().pieces = std::move(pieces);
  last().point = point;
}

void PositionCodec::require(bool holds, const char* otherwise) const {
  if (reading_ && !holds) refuse_position(tr(otherwise));
}

void PositionCodec::require(bool holds, const char* otherwise, int number) const {
  if (reading_ && !holds) refuse_position(tr(otherwise, number));
}

void PositionCodec::limit_pieces(int pieces, int at_start) const {
  require(pieces <= at_start, msgid("a side has more pieces than it starts with"));
}

std::string PositionCodec::finish() const {
  if (has_more()) refuse_position(tr("'{}' is one field too many", printable(fields_[next_].text)));
  std::string line;
  for (const Field& field : fields_) (line += field.text) += ' ';
  if (!line.empty()) line.pop_back();
  return line;
}

}  // namespace jeux
