// What takes a form's finished game to the score tables.
#pragma once

#include "forms/context/app_context.h"
#include "forms/game_form/result_dialog.h"
#include "forms/input/keyboard.h"

class ScoreLink
{
public:
    ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, Controller& controller,
              const Keyboard& keyboard);

    /// Asks for a name, saves the score and shows it in its table.
    void Record(const wxString& result, const MakeSummary& makeSummary = {});

    /// The new row; none if the game earned no score, or the player gave up on a failing database.
    std::optional<std::int64_t> Save(const PlayerName& player);

    void ShowTable(std::optional<std::int64_t> newRow = {});

private:
    wxWindow& m_form;
    wxWindow& m_field;
    AppContext& m_context;
    Controller& m_controller;
    const Keyboard& m_keyboard;
};

/// The new row; none if the player gave up on a failing database.
std::optional<std::int64_t> SaveWithRetry(wxWindow* parent, AppContext& context, const NewScore& score);
