#include "server/app/config.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <fstream>
#include <functional>
#include <map>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

constexpr int config_version = 1;

/// Takes a key's value, or says what the value must be.
using Setter = std::function<std::optional<std::string>(const toml::node&)>;
using Setters = std::map<std::string, Setter>;

template <class Number>
Setter whole_number(Number& target, std::int64_t least, std::int64_t most) {
    return [&target, least, most](const toml::node& node) -> std::optional<std::string> {
        const auto value = node.value_exact<std::int64_t>();
        if (!value || *value < least || *value > most)
            return fmt::format("a whole number from {} to {}", least, most);
        target = static_cast<Number>(*value);
        return std::nullopt;
    };
}

template <class Value>
Setter exactly(Value& target, const char* what) {
    return [&target, what](const toml::node& node) -> std::optional<std::string> {
        const auto value = node.value_exact<Value>();
        if (!value) return what;
        target = *value;
        return std::nullopt;
    };
}

Setter path_from(const std::filesystem::path& folder, std::filesystem::path& target) {
    return [&target, folder](const toml::node& node) -> std::optional<std::string> {
        const auto value = node.value_exact<std::string>();
        if (!value || value->empty()) return "a path in quotes";
        // Only a shell expands "~". Taken as it is, it would start an empty server in a folder of that name.
        if (value->starts_with("~/") && !std::filesystem::exists(folder / "~"))
            return "a path from / or from this file's folder, not from ~";
        target = folder / *value;
        return std::nullopt;
    };
}

template <class Value>
Setter parsed_by(auto parse, Value& target, const char* what) {
    return [parse, &target, what](const toml::node& node) -> std::optional<std::string> {
        const auto value = parse(node.value_or(std::string_view{}));
        if (!value) return what;
        target = *value;
        return std::nullopt;
    };
}

Setter proxy_list(TrustedProxies& target) {
    return [&target](const toml::node& node) -> std::optional<std::string> {
        constexpr const char* wanted =
            R"(a list of addresses and networks, such as ["127.0.0.1", "10.0.0.0/8"])";
        if (!node.is_array()) return wanted;
        target = {};
        for (const toml::node& entry : *node.as_array()) {
            if (!target.add(entry.value_or(std::string_view{}))) return wanted;
        }
        return std::nullopt;
    };
}

void add_limits(Setters& setters, Limits& limits) {
    constexpr std::int64_t many = 10'000'000;
    constexpr std::int64_t day_ms = 86'400'000;
    setters.insert({
        {"limits.line_bytes", whole_number(limits.line_bytes, 256, 1 << 20)},
        {"limits.json_depth", whole_number(limits.json_depth, 4, 200)},
        {"limits.name_chars", whole_number(limits.name_chars, 1, 100)},
        {"limits.chat_chars", whole_number(limits.chat_chars, 1, 2000)},
        {"limits.chat_history", whole_number(limits.chat_history, 1, 200)},
        {"limits.send_queue_bytes", whole_number(limits.send_queue_bytes, 4096, 1 << 30)},
        {"limits.connections", whole_number(limits.connections, 1, many)},
        {"limits.connections_per_address", whole_number(limits.connections_per_address, 1, many)},
        {"limits.http_connections", whole_number(limits.http_connections, 1, many)},
        {"limits.http_connections_per_address", whole_number(limits.http_connections_per_address, 1, many)},
        {"limits.rooms", whole_number(limits.rooms, 1, many)},
        {"limits.rooms_per_address", whole_number(limits.rooms_per_address, 1, many)},
        {"limits.rooms_per_connection", whole_number(limits.rooms_per_connection, 1, many)},
        {"limits.spectators_per_room", whole_number(limits.spectators_per_room, 0, many)},
        {"limits.slow_invitations", whole_number(limits.slow_invitations, 0, 100)},
        {"limits.tournaments", whole_number(limits.tournaments, 0, many)},
        {"limits.tournaments_per_organiser", whole_number(limits.tournaments_per_organiser, 0, many)},
        {"limits.searches", whole_number(limits.searches, 0, 1024)},
        {"limits.ai_games", whole_number(limits.ai_games, 0, many)},
        {"limits.hello_ms", whole_number(limits.hello, 100, day_ms)},
        {"limits.idle_ms", whole_number(limits.idle, 60'000, day_ms)},
        {"limits.claim_after_ms", whole_number(limits.claim_after, 0, 365 * day_ms)},
        {"limits.first_move_ms", whole_number(limits.first_move, 1000, day_ms)},
        {"limits.think_ms", whole_number(limits.think, 10, 600'000)},
        {"limits.seek_wait_ms", whole_number(limits.seek_wait, 0, day_ms)},
        {"limits.offline_after_ms", whole_number(limits.offline_after, 0, 3'600'000)},
        {"limits.invitation_days", whole_number(limits.invitation_days, 1, 36'500)},
        {"limits.keep_days", whole_number(limits.keep_days, 1, 36'500)},
        {"limits.forget_days", whole_number(limits.forget_days, 1, 36'500)},
    });
    for (const auto& [name, rate] : {std::pair{"requests", &limits.requests},
                                     {"work", &limits.work},
                                     {"chat", &limits.chat},
                                     {"wrong_codes", &limits.wrong_codes},
                                     {"new_players", &limits.new_players},
                                     {"new_rooms", &limits.new_rooms},
                                     {"passwords", &limits.passwords},
                                     {"reports", &limits.reports},
                                     {"wrong_passwords", &limits.wrong_passwords}}) {
        setters[fmt::format("limits.{}_burst", name)] = whole_number(rate->burst, 1, many);
        setters[fmt::format("limits.{}_per_minute", name)] = whole_number(rate->per_minute, 1, many);
    }
}

[[noreturn]] void fail_at(const std::filesystem::path& file, const toml::source_region& place,
                          std::string_view why) {
    throw std::runtime_error(
        fmt::format("{}, line {}: {}", file.string(), place.begin.line, proto::clean_text(why)));
}

bool is_section(const std::string& name, const Setters& setters) {
    const auto next = setters.lower_bound(name + ".");
    return next != setters.end() && next->first.starts_with(name + ".");
}

void apply_table(const std::filesystem::path& file, const toml::table& table, const std::string& prefix,
                 const Setters& setters) {
    for (const auto& [key, node] : table) {
        const std::string name = prefix + std::string(key.str());
        if (const auto setter = setters.find(name); setter != setters.end()) {
            if (const auto wanted = setter->second(node))
                fail_at(file, node.source(), name + " must be " + *wanted);
        } else if (node.is_table() && is_section(name, setters)) {
            apply_table(file, *node.as_table(), name + ".", setters);
        } else if (is_section(name, setters)) {
            fail_at(file, node.source(), fmt::format("{0} must be a section, as [{0}]", name));
        } else if (setters.contains(std::string(key.str()))) {
            fail_at(file, node.source(), fmt::format("{} must stand above the first [section]", key.str()));
        } else {
            // A misspelt limit that was ignored would leave the host believing in it.
            fail_at(file, node.source(), "unknown key " + name);
        }
    }
}

toml::table parse_config(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream || std::filesystem::is_directory(file))
        throw std::runtime_error("cannot read " + file.string());
    std::ostringstream content;
    content << stream.rdbuf();
    const std::string text = content.str();
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(file.string() + " must be saved as UTF-8 text");
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail_at(file, error.source(), error.description());
    }
}

}  // namespace

std::optional<Reach> parse_reach(std::string_view text) {
    if (text == "network") return Reach::Network;
    if (text == "internet") return Reach::Internet;
    return std::nullopt;
}

void read_config_file(const std::filesystem::path& file, Config& config) {
    const toml::table table = parse_config(file);
    if (table["version"].value_or(0) > config_version) {
        fail_at(file, table["version"].node()->source(), "this file is for a newer release");
    }
    Config read = config;
    int version = config_version;
    Setters setters{
        {"version", whole_number(version, 1, config_version)},
        {"host", exactly(read.host, "an address in quotes")},
        {"port", whole_number(read.port, 0, 65535)},
        {"data", path_from(file.parent_path(), read.data)},
        {"database", exactly(read.database, "a postgresql:// URL in quotes")},
        {"name", exactly(read.name, "a name in quotes")},
        {"discoverable", exactly(read.discoverable, "true or false")},
        {"trusted", exactly(read.limits.trusted, "true or false")},
        {"reach", parsed_by(parse_reach, read.reach, R"("network" or "internet")")},
        {"public_url", parsed_by(parse_public_url, read.public_url, public_url_rule)},
        {"trusted_proxies", proxy_list(read.trusted_proxies)},
        {"backups.every_hours", whole_number(read.backups.every, 0, 8760)},
        {"backups.keep", whole_number(read.backups.keep, 1, 1000)},
        {"backups.folder", path_from(file.parent_path(), read.backups.folder)},
        {"metrics.host", exactly(read.metrics_host, "an address in quotes")},
        {"metrics.port", whole_number(read.metrics_port, 0, 65535)},
        {"nats.url", exactly(read.nats.url, "a nats:// URL in quotes")},
        {"nats.ca", path_from(file.parent_path(), read.nats.authorities)},
        {"nats.certificate", path_from(file.parent_path(), read.nats.certificate)},
        {"nats.key", path_from(file.parent_path(), read.nats.key)},
        {"nats.credentials", path_from(file.parent_path(), read.nats.credentials)},
        {"tls.certificate", path_from(file.parent_path(), read.certificate)},
        {"tls.key", path_from(file.parent_path(), read.key)},
    };
    add_limits(setters, read.limits);
    apply_table(file, table, "", setters);
    if (read.metrics_host.empty()) read.metrics_host = Config{}.metrics_host;
    if (read.certificate.empty() != read.key.empty()) {
        throw std::runtime_error(file.string() + ": tls needs both certificate and key");
    }
    config = std::move(read);
}

std::vector<std::string> keep_what_needs_a_restart(const Config& running, Config& wanted) {
    std::vector<std::string> keys;
    const auto keep = [&](const char* key, const auto& old_value, auto& new_value) {
        if (std::exchange(new_value, old_value) != old_value) keys.emplace_back(key);
    };
    keep("host", running.host, wanted.host);
    keep("port", running.port, wanted.port);
    keep("data", running.data, wanted.data);
    keep("database", running.database, wanted.database);
    keep("nats", running.nats, wanted.nats);
    keep("metrics.host", running.metrics_host, wanted.metrics_host);
    keep("metrics.port", running.metrics_port, wanted.metrics_port);
    keep("limits.searches", running.limits.searches, wanted.limits.searches);
    return keys;
}

}  // namespace gomoku::server
