// A solution to the assignment, for the tests. Defining one of the macros adds one fault.
#include <cctype>
#include <iostream>
#include <random>

int main() {
  const int prizes[] = {0,     1000,  2000,  3000,  4000,   8000,   10000,  20000,
                        30000, 40000, 60000, 80000, 150000, 250000, 500000, 1000000};
  int seed = 0;
  std::cout << "Enter seed: ";
  std::cin >> seed;
  std::mt19937 generator(seed);
  auto draw = [&](int low, int high) { return std::uniform_int_distribution<int>(low, high)(generator); };

  int highest = 0, payout = 0;
  bool jumped = false;
  for (int number = 1; number <= 15; number++) {
    const int x = draw(1, 100);
    const int y = draw(1, 100);
    const int sign = draw(0, 3);
    const int results[] = {x + y, x - y, x * y, x / y};
#ifndef SLOT_LAST
    const int slot = draw(0, 3);
#endif
    int wrong[3];
    for (int &choice : wrong) {
      do choice = draw(1, 100);
      while (choice == results[sign]);
    }
#ifdef SLOT_LAST
    const int slot = draw(0, 3);
#endif

    const bool canJump = !jumped && number < 15;
    std::cout << "Question " << number << " ($" << prizes[number] << (number == 5 || number == 10 ? "#" : "")
              << "):\n" << x << ' ' << "+-*/"[sign] << ' ' << y << " = ?\n";
    for (int at = 0; at < 4; at++) {
      std::cout << "ABCD"[at] << ". " << (at == slot ? results[sign] : wrong[at - (at > slot)]) << "  ";
    }
    std::cout << (canJump ? "E. Jump  " : "") << "F. Withdraw\nFinal answer: ";

    char reply = 0;
    std::cin >> reply;
#ifdef ASKS_AGAIN
    while (std::toupper(reply) == 'E' && !canJump) std::cin >> reply;
#endif
    reply = std::toupper(reply);
    if (reply == 'F') {
#ifdef PAYS_FOR_JUMP
      payout = prizes[number - 1];
#endif
      break;
    } else if (reply == 'E' && canJump) {
      jumped = true;
    } else if (reply == 'A' + slot) {
      std::cout << "Right!\n";
      payout = prizes[highest = number];
    } else {
      std::cout << "Wrong!\n";
      payout = prizes[highest / 5 * 5];
      break;
    }
  }

#ifdef CAPITAL_O
  std::cout << "Game Over!\n";
#else
  std::cout << "Game over!\n";
#endif
  std::cout << "You got $" << payout << "!\n";
  if (highest == 15) std::cout << "Congrats! You are a millionaire!\n";
}
