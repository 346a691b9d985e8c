import java.util.*;

public class AStar {
    static String mubiao="135702684";
    static HashMap<String,Integer> G=new HashMap<>();//已走步数
    static HashMap<String,String> pre=new HashMap<>();//前驱
    static TreeMap<Integer,LinkedList<String>> open=new TreeMap<>();//按f分桶
    static int cnt=0;

    public static int H(String s){
        int a=0;
        for(int i=0;i<s.length();i++){
            char c=mubiao.charAt(i);
            if(c!='0'){
                int k=s.indexOf(c);
                int x=k/3-i/3;
                int y=k%3-i%3;
                if(x<0) x=-x;
                if(y<0) y=-y;
                a=a+x+y;
            }
        }
        return a;
    }
    public static void add(String s,int g){
        G.put(s,g);
        int f=g+H(s);
        if(open.get(f)==null){
            open.put(f,new LinkedList<String>());
        }
        open.get(f).addFirst(s);
    }
    public static void move(String s,int i,int j){
        String[] ss=s.split("");
        String t=ss[i];ss[i]=ss[j];ss[j]=t;
        String s2=String.join("",ss);
        int g=G.get(s)+1;
        if(G.get(s2)==null||G.get(s2)>g){
            pre.put(s2,s);
            add(s2,g);
        }
    }
    //输出过程
    public static void print(String s){
        if(s==null) return;
        print(pre.get(s));
        System.out.println(s.substring(0,3)+"\n"+s.substring(3,6)+"\n"+s.substring(6)+"\n");
    }
    public static void main(String[] args) {
        Scanner input=new Scanner(System.in);
        add(input.next(),0);
        //long t1=System.currentTimeMillis();
        while(!open.isEmpty()){
            int f=open.firstKey();
            String s=open.get(f).removeFirst();
            if(open.get(f).size()==0) open.remove(f);
            cnt++;
            if(s.equals(mubiao)){
                System.out.println(G.get(s));
                //print(s);
                break;
            }
            int k=s.indexOf("0");
            if(k%3!=0) move(s,k,k-1);
            if(k%3!=2) move(s,k,k+1);
            if(k-3>=0) move(s,k,k-3);
            if(k+3<9) move(s,k,k+3);
        }
        //System.out.println("用时"+(System.currentTimeMillis()-t1)+"ms 结点"+cnt);
    }
}
