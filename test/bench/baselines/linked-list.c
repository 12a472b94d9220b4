// The snake is a singly linked list from its head. Nodes come from a pool, so nothing is allocated.
#include "baseline.h"

typedef struct node {
  struct node *next;
  int x, y;
} node_t;

static node_t pool[MAX_CELLS], *head;
static int length, food_x, food_y;

static void push(node_t *node, int x, int y) {
  node->next = head;
  node->x = x;
  node->y = y;
  head = node;
}

static const node_t *node_at(int x, int y) {
  const node_t *node = head;
  while (node && (node->x != x || node->y != y)) node = node->next;
  return node;
}

static node_t *take_tail(void) {
  node_t **link = &head;
  while ((*link)->next) link = &(*link)->next;
  node_t *tail = *link;
  *link = 0;
  return tail;
}

void start(int columns, int rows) {
  width = columns;
  height = rows;
}

void grow(int x, int y) { push(&pool[length++], x, y); }

void put_food(int x, int y) {
  food_x = x;
  food_y = y;
  frame[pixel_at(x, y)] = FOOD;
}

int segment(int index) {
  const node_t *node = head;
  while (node && index--) node = node->next;
  return node ? pixel_at(node->x, node->y) : -1;
}

outcome_t step(direction_t direction) {
  const int x = head->x + DX[direction], y = head->y + DY[direction];
  if (is_outside(x, y)) return DIED;
  const node_t *hit = node_at(x, y);
  if (hit && hit->next) return DIED;

  const bool eats = x == food_x && y == food_y;
  frame[pixel_at(head->x, head->y)] = BODY;
  node_t *node = eats ? &pool[length++] : take_tail();
  if (!eats) frame[pixel_at(node->x, node->y)] = FLOOR;
  push(node, x, y);
  frame[pixel_at(x, y)] = HEAD;
  return eats ? ATE : MOVED;
}

// Draws cells until a walk of the list does not find one.
int place_food(void) {
  for (;;) {
    const int x = random_below(width), y = random_below(height);
    if (node_at(x, y)) continue;
    put_food(x, y);
    return pixel_at(x, y);
  }
}
