// The first window: a card for each game.
#pragma once

#include "forms/widgets/app_context.h"

#include <wx/frame.h>

class LanguageChoice;
class PlayerChoice;
class wxButton;
class wxStaticText;

class Launcher : public wxFrame
{
public:
    /// `seed` is passed on to the games that it opens.
    Launcher(AppContext& context, std::optional<Seed> seed);

private:
    struct Card
    {
        const GameType* type = nullptr;
        wxButton* play = nullptr;
        wxStaticText* progress = nullptr;
        wxStaticText* table = nullptr;  ///< The one that was played last.
        wxStaticText* best = nullptr;
        wxButton* daily = nullptr;
        wxButton* resume = nullptr;  ///< Made when there is first a game to continue.
    };

    void OnPlay(const GameType& type);
    void OnContinue(const GameType& type);
    void OnDaily(const GameType& type);
    void OnHighScores(wxCommandEvent& event);
    void OnLanguage(wxCommandEvent& event);
    void OnShow(wxShowEvent& event);
    void OnActivate(wxActivateEvent& event);
    void OnCharHook(wxKeyEvent& event);

    wxSizer* NewCard(wxWindow* panel, const GameType& type);
    wxSizer* NewButtons(wxWindow* panel);
    void AddContinueButton(Card& card);
    bool FollowLanguage();
    void ShowProgress();
    bool HasDoneDaily(const GameType& game, const std::optional<PlayerName>& player) const;
    void ShowBest(const Card& card) const;

    AppContext& m_context;
    std::optional<Seed> m_seed;
    int m_cardWidth = 0;  ///< In device-independent pixels, as is the size of a cover.
    int m_coverSize = 0;
    bool m_showsSummaries = true;
    std::vector<Card> m_cards;
    PlayerChoice* m_player = nullptr;
    LanguageChoice* m_language = nullptr;
};
