-- Attaches each frame of hitboxes.lua to a body, and prints its origin, its hitbox's name, and which points it holds.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.load()
  local hitboxes = require("hitboxes")
  local points = require("points")
  love.physics.setMeter(32)
  local world = love.physics.newWorld()
  for name in love.filesystem.read("names"):gmatch("%Z+") do
    local fixtures = hitboxes.attach(love.physics.newBody(world, 0, 0, "dynamic"), name)
    local marks = {}
    for i = 1, #points, 2 do
      local held = false
      for _, fixture in ipairs(fixtures) do held = held or fixture:testPoint(points[i], points[i + 1]) end
      marks[#marks + 1] = held and "1" or "0"
    end
    print(table.concat(hitboxes.frames[name].origin, ","), fixtures[1]:getUserData(), table.concat(marks))
  end
  love.event.quit()
end
