#pragma once

// One JSON object a line, from someone who is not trusted. For the sources of protocols alone,
// since it is slow to compile.

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "src/server/tables/messages.hpp"

namespace jeux::server::tables {

using nlohmann::json;

/// The members of an object. One that is missing is empty, and one of the wrong type an Error.
class Members {
 public:
  explicit Members(const json& object) : object_(&object) {
    if (!object.is_object()) throw Error(tr_all("the message is not a JSON object"));
  }

  bool has(const char* key) const { return object_->contains(key); }
  Members object(const char* key) const {
    require(has(key), key);
    return Members(object_->at(key));
  }
  std::string text(const char* key) const { return has(key) ? text_of(object_->at(key), key) : ""; }

  bool flag(const char* key) const {
    if (!has(key)) return false;
    require(object_->at(key).is_boolean(), key);
    return object_->at(key).get<bool>();
  }

  std::size_t number(const char* key, std::size_t most = SIZE_MAX) const {
    if (!has(key)) return 0;
    const json& value = object_->at(key);
    require(value.is_number_unsigned() && value.get<std::size_t>() <= most, key);
    return value.get<std::size_t>();
  }

  Words words(const char* key) const {
    if (!has(key)) return {};
    require(object_->at(key).is_array(), key);
    Words words;
    for (const json& word : object_->at(key)) words.push_back(text_of(word, key));
    return words;
  }

  std::vector<Members> objects(const char* key) const {
    if (!has(key)) return {};
    require(object_->at(key).is_array(), key);
    std::vector<Members> all;
    for (const json& one : object_->at(key)) all.emplace_back(one);
    return all;
  }

  std::optional<controller::TimeControl> clock(const char* key) const {
    if (text(key).empty()) return std::nullopt;
    return controller::read_time_control(text(key), std::chrono::seconds(1));
  }

  static void require(bool sound, const char* key) {
    if (!sound) throw Error(tr_all("the message has a wrong '{}'", key));
  }

 private:
  static std::string text_of(const json& value, const char* key) {
    require(value.is_string(), key);
    return printable(value.get_ref<const std::string&>(), longest_request);
  }

  const json* object_;
};

/// Throws an Error unless it is an object in our format.
json parse_line(std::string_view line);
std::string line_of(json object);
std::string clock_text(const std::optional<controller::TimeControl>& clock);

}  // namespace jeux::server::tables
