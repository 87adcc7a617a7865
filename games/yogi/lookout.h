// One lookout: he watches, gives chase, follows noises, and cannot resist a sandwich.
#pragma once

#include "games/yogi/sight.h"

namespace yogi
{
enum class Mood : std::uint8_t
{
    Watching,   ///< At his post.
    Walking,    ///< To his post.
    Alarmed,    ///< He has seen Yogi, and has not set off yet.
    Chasing,    ///< He knows where Yogi is until he hides.
    Following,  ///< To a noise, or to where he lost Yogi.
    Searching,
    Hungry,  ///< On his way to a sandwich.
    Eating,
    Gulping  ///< A sandwich holds up his chase, but does not end it.
};

/// Time is counted in Yogi's steps.
class Lookout
{
public:
    Lookout(const Park& park, const Post& post);

    Cell At() const { return m_cell; }
    Direction Facing() const { return m_facing; }
    Mood GetMood() const { return m_mood; }
    const Post& GetPost() const { return *m_post; }
    bool IsAfterYogi() const
    {
        return m_mood == Mood::Alarmed || m_mood == Mood::Chasing || m_mood == Mood::Gulping;
    }
    /// Whether a noise or a smell would draw him.
    bool IsIdle() const;

    /// None while he eats, or has eyes only for Yogi.
    std::optional<Cone> Sight() const;
    /// Where he is about to look, for a moment before he turns.
    std::optional<Cone> NextSight() const;
    bool Sees(Cell yogi) const;
    bool Holds(Cell yogi) const { return m_mood == Mood::Chasing && m_cell == yogi; }

    void Alarm();
    void Hear(Cell noise) { Notice(Mood::Following, noise); }
    void Smell(Cell sandwich) { Notice(Mood::Hungry, sandwich); }
    /// A chase is held up only once, and then not again until he has been home.
    bool WouldEat() const { return m_mood == Mood::Hungry || (m_mood == Mood::Chasing && !m_hasGulped); }
    void Eat();
    void GoBack();

    void Step(Cell yogi);

    /// For drawing: the cell that his last move left, the steps that the move takes, and those since it
    /// began.
    struct Stride
    {
        Cell from;
        int steps = 1;
        int done = 1;
    };
    const Stride& GetStride() const { return m_stride; }
    /// The share of his meal that is left, in percent. It is 0 unless he is eating.
    int MealLeft() const;

    /// Adds all that his future depends on.
    void AppendKey(std::u16string& key) const;

private:
    void Become(Mood mood);
    void SetOffTo(Mood mood, Cell target);
    void Notice(Mood mood, Cell target);
    void Watch();
    void Shout(Cell yogi);
    void Chase(Cell yogi);
    void Search();
    /// Each returns false if he can get no nearer to his target.
    bool Walk();
    bool Move(int steps);
    int WatchSteps() const;
    Direction NextFacing() const;

    const Park* m_park;
    const Post* m_post;
    Cell m_cell;
    Cell m_home;  ///< His post, or the end of his beat that he is at or bound for.
    Cell m_target;
    Direction m_facing;
    Mood m_mood = Mood::Watching;
    int m_time = 0;  ///< In this mood, or in this round of it. Below 0, he is about to set off.
    bool m_hasGulped = false;
    Stride m_stride;
};
}
