#pragma once

#include "client/desktop/screens/club.hpp"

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
    using Undo = std::function<void(App&)>;
    /// The way back to a form that has been sent, and may have closed since.
    class Done {
    public:
        explicit Done(std::weak_ptr<Screen> dialog) : dialog_(std::move(dialog)) {}

        /// Shows the problem or, with none, closes the form.
        void operator()(App& app, const std::string& problem) const;
        /// Replaces the form's `cancel`.
        void on_cancel(Undo undo) const;
        bool is_open() const { return !dialog_.expired(); }

    private:
        std::weak_ptr<Screen> dialog_;
    };

    Question question;
    std::vector<Field> fields;
    std::function<void(App&, const Values&, const Done&)> send;
    Undo cancel;  ///< Stops what is waiting for the server. It may be empty.
};

ScreenPtr form_dialog(Form form);
/// As ask_server(), but Cancel takes the request back if it has not left yet.
void ask_for_form(App& app, proto::RequestBody request, const Form::Done& done,
                  std::function<void(App&, const proto::ReplyBody&)> then);
/// Sends a form's request, and ends the form with `success` or the server's objection.
void send_form(App& app, const proto::RequestBody& request, const Form::Done& done,
               const std::string& success);
/// Empty if a new password will do.
std::string new_password_problem(const std::string& password, const std::string& again);

}  // namespace gomoku::client
