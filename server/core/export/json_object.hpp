#pragma once

#include <string>

#include "proto/json_mapping.hpp"

namespace gomoku::server {

/// What `write_members(writer)` writes, on one line.
template <class WriteMembers>
std::string json_object(WriteMembers write_members) {
    std::string text;
    proto::mapping::Writer out(text);
    write_members(out);
    out.close();
    return text;
}

}  // namespace gomoku::server
