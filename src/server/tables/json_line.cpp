#include "src/server/tables/json_line.hpp"

namespace jeux::server::tables {

json parse_line(std::string_view line) {
  json parsed = json::parse(line, nullptr, false);
  const std::size_t format = Members(parsed).number("format");
  Members::require(format != 0, "format");
  if (format != protocol_format) {
    throw Error(tr_all("the message is in format {}, and this jeux speaks format {}", format,
                       protocol_format));
  }
  return parsed;
}

std::string line_of(json object) {
  object["format"] = protocol_format;
  return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string clock_text(const std::optional<controller::TimeControl>& clock) {
  return clock ? controller::time_control_text(*clock, std::chrono::seconds(1)) : "";
}

}  // namespace jeux::server::tables
