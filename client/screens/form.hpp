#pragma once

#include "client/screens/club.hpp"

namespace gomoku::client {

/// A dialog of a few fields, which stays open until what it sends has been accepted.
struct Form {
    struct Field {
        std::string id;
        std::string name;
        bool secret = true;  ///< Else it is a player's name.
        std::string text;
    };
    using Values = std::vector<std::string>;
    /// Shows the problem or, with none, closes the form.
    using Done = std::function<void(App&, const std::string& problem)>;

    Question question;
    std::vector<Field> fields;
    std::function<void(App&, const Values&, const Done&)> send;
};

ScreenPtr form_dialog(Form form);
/// Sends a form's request, and ends the form with `success` or the server's objection.
void send_form(App& app, const proto::RequestBody& request, const Form::Done& done,
               const std::string& success);
/// Empty if a new password will do.
std::string new_password_problem(const std::string& password, const std::string& again);

}  // namespace gomoku::client
