#include "src/record/json.hpp"

namespace jeux::record {

std::string json_text(const Json& json, bool ascii) {
  return json.dump(-1, ' ', ascii, Json::error_handler_t::replace);
}

}  // namespace jeux::record
