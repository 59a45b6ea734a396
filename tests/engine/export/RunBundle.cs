// Runs an exported bundle through the C# bindings, and prints what the test compares.
using System;
using System.IO;
using Throng;

static class RunBundle
{
    static void Main(string[] arguments)
    {
        byte[] bytes = File.ReadAllBytes(arguments[0]);
        using (Bundle bundle = Bundle.Load(bytes))
        {
            Console.WriteLine("character " + bundle.Find(BundleList.Characters, bundle.Name(BundleList.Characters, 0)));
            RunAsPreviewed(bundle);
            SendOneOff(bundle);
        }
        try
        {
            bytes[bytes.Length / 2] ^= 1;
            Bundle.Load(bytes);
        }
        catch (ThrongException error)
        {
            Console.WriteLine("refused " + (error.Message.Length > 0));
        }
    }

    static void RunAsPreviewed(Bundle bundle)
    {
        using (Crowd crowd = Crowd.Create(bundle))
        {
            int footfalls = 0;
            for (int tick = 0; tick < 120; ++tick)
            {
                crowd.Tick();
                for (int index = 0; index < crowd.EventCount; ++index)
                {
                    footfalls += crowd.GetEvent(index).Kind == EventKind.Footfall ? 1 : 0;
                }
            }
            var pose = new JointPose[bundle.JointCount(0)];
            int last = pose.Length - 1;
            crowd.GetPose(crowd.Rows - 1, PoseSpace.Model, pose);
            Console.WriteLine("hash " + crowd.StateHash());
            Console.WriteLine(bundle.JointName(0, last) + " " + (int)(1000 * pose[last].Position.Y));
            Console.WriteLine("footfalls " + (footfalls > 0));
        }
    }

    static void SendOneOff(Bundle bundle)
    {
        using (Crowd crowd = Crowd.Create(bundle, agents: 0, spareRows: 1))
        {
            int agent = crowd.Spawn(new Point(0, 0, 0), 0);
            crowd.SetGoal(agent, new Point(1, 0, 4));
            for (int tick = 0; tick < 420; ++tick)
            {
                crowd.Tick();
            }
            Point at = crowd.GetAgent(agent).Position;
            Console.WriteLine("arrived " + (Math.Abs(at.X - 1) < 0.7 && Math.Abs(at.Z - 4) < 0.7));
            crowd.Remove(agent);
            Console.WriteLine("present " + crowd.GetAgent(agent).Present);
        }
    }
}
