// Two levels of the engine play a game, with handles that free themselves and errors that throw.
//
// c++ match.cpp $(pkg-config --cflags --libs libuttt)
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

#include <uttt.h>

namespace
{

struct Free {
    void operator()(uttt_game *game) const
    {
        uttt_game_free(game);
    }
    void operator()(uttt_engine *engine) const
    {
        uttt_engine_free(engine);
    }
};

template <typename Handle> std::unique_ptr<Handle, Free> own(Handle *handle)
{
    if (!handle)
        throw std::runtime_error("A handle could not be made.");
    return std::unique_ptr<Handle, Free>(handle);
}

int check(int outcome)
{
    if (outcome < 0)
        throw std::runtime_error(uttt_strerror(outcome));
    return outcome;
}

// Asks for the length, and then for the text.
std::string record_of(const uttt_game *game)
{
    std::string text(check(uttt_game_write(game, UTTT_FORMAT_RECORD, nullptr, 0)), '\0');
    uttt_game_write(game, UTTT_FORMAT_RECORD, text.data(), text.size() + 1);
    return text;
}

auto engine_at(int level)
{
    uttt_engine_options options = UTTT_INIT(uttt_engine_options);
    options.level = level;
    return own(uttt_engine_new(&options));
}

} // namespace

int main()
{
    try {
        auto game = own(uttt_game_new(UTTT_RULES_STANDARD));
        auto x = engine_at(6);
        auto o = engine_at(2);

        check(uttt_game_set_tag(game.get(), "X", "Level 6"));
        check(uttt_game_set_tag(game.get(), "O", "Level 2"));
        while (uttt_game_result(game.get()) == UTTT_RESULT_ONGOING) {
            uttt_engine *mover = (uttt_game_turn(game.get()) == UTTT_PLAYER_X ? x : o).get();
            uttt_move move =
                check(uttt_engine_best_move(mover, game.get(), nullptr, nullptr, nullptr, nullptr));
            check(uttt_game_play(game.get(), move));
        }
        std::cout << record_of(game.get());
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
