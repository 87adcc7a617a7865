// What takes a form's finished game to the score tables.
#pragma once

#include "forms/game_form/records.h"
#include "forms/game_form/result_dialog.h"
#include "forms/input/keyboard.h"
#include "forms/widgets/app_context.h"

class ScoreLink
{
public:
    ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, Controller& controller,
              const Keyboard& keyboard, Records& records);

    /// Adds the stars, the place and the next step to the box, shows it, saves the score, and takes that
    /// step.
    void Conclude(ResultBox box);
    void ShowTable(std::optional<std::int64_t> newRow = {});

private:
    void Complete(ResultBox& box) const;
    /// The new row; none if the game earned no score, or the player gave up on a failing database.
    std::optional<std::int64_t> Save(const PlayerName& player, const std::map<int, PlayerName>& others);

    wxWindow& m_form;
    wxWindow& m_field;
    AppContext& m_context;
    Controller& m_controller;
    const Keyboard& m_keyboard;
    Records& m_records;
};

/// The new row; none if the player gave up on a failing database.
std::optional<std::int64_t> SaveWithRetry(wxWindow* parent, AppContext& context,
                                          const std::vector<NewScore>& scores);
