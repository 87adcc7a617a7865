// The box that names a bot's file or command, with the buttons that fill it.
#pragma once

#include "forms/programs/entrant.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/plain_panel.h"

class wxTextCtrl;

class ProgramRow : public PlainPanel
{
public:
    /// `onChosen` is called once the box has been filled by anything but typing, and for Enter in it.
    ProgramRow(wxWindow* parent, Settings& settings, std::function<void()> onChosen);

    /// Each game remembers its own.
    void SetGame(const GameType& game);
    void Take(const std::filesystem::path& file);
    bool IsEmpty() const { return Typed().empty(); }
    /// The one that is named, or that the command names. Empty if there is none.
    std::filesystem::path File() const;
    /// Throws InputError.
    Entrant GetEntrant() const;

    /// The game whose starter has the same first line as the program, if any has.
    const GameType* StartersGame(const GameTypes& games) const;

    void AskForFile();
    void WriteStarter();
    void OpenInEditor();
    /// The editor then opens there.
    void SetFaultyLine(std::optional<long> line) { m_faultyLine = line; }

private:
    std::string Typed() const;

    std::string Setting() const { return "bots." + m_game->id + ".program"; }

    Settings& m_settings;
    std::function<void()> m_onChosen;
    const GameType* m_game = nullptr;
    std::optional<long> m_faultyLine;
    wxTextCtrl* m_box;
};
